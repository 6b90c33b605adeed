"""Charts of the Speed Die."""

from monocalc.site.charts.bars import ranked_bars
from monocalc.site.charts.style import Figure
from monocalc.site.registry import chart
from monocalc.tables.table import Table


@chart("speed-die", table="speed-die", title="Extra stops on each property with the Speed Die")
def speed_die(table: Table) -> Figure:
    deeds = table.where(square=[deed.number for deed in table.edition.deeds])
    return ranked_bars(deeds, "-change", "Extra stops per roll", tickformat="~%")
