"""What every figure has round it: a title, both jail stays, downloads and a citation."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from monocalc.site.context import STAYS, Context
from monocalc.tables.citation import Citation
from monocalc.tables.registry import entry
from monocalc.tables.table import Table


def frame(
    context: Context,
    kind: str,
    id: str,
    title: str,
    options: dict[str, Any],
    body: Callable[[Table], dict[str, Any]],
    name: str = "",
    folded: bool = False,
) -> Markup:
    """A figure of the template `kind`.html: for each stay a title, `body`'s values and tools."""
    anchor = context.anchor(f"{kind}-{name or id}")
    switched = entry(id).by_stay and "jail" not in options
    variants = []
    for stay in STAYS if switched else [options.pop("jail", STAYS[0])]:
        whole = context.table(id, stay, **options)
        selection = f"?jail={stay}" if switched else ""
        address = context.build.address and f"{context.build.address}{context.url}"
        variants.append(
            {
                "when": f"jail={stay}" if switched else "",
                "table": whole,
                "title": title or whole.title,
                "files": context.build.downloads.offer(whole),
                "citation": Citation(whole, address and f"{address}{selection}#{anchor}"),
                **body(whole),
            }
        )
    return context.render(f"{kind}.html", anchor, kind=kind, variants=variants, folded=folded)
