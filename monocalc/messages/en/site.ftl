### What the build writes round a tool or the one-sheet guide.

language = In English
model-made = This page was translated by a language model.
needs-javascript = This tool needs JavaScript. It runs in this page, with no server.
trained-elsewhere = The chances of winning are less accurate here. They come from a bot that was trained on the { $name }, not for this board and these rules.
edition-name = { $name }
# $key is a set's, and $name is what the edition calls it.
set-name = { $name }
railroad-word = { $name }
# A title in the menus. $key is its English words, joined by hyphens.
menu-title = { $name }
site-motto = the maths of Monopoly
choose-edition = { $name }: choose another
search-dialog = Search
to-dark = Switch to dark mode
to-light = Switch to light mode
not-loaded = Part of this page could not be loaded.
reload-page = Reload the page

## The switch in the header.

jail-switch = What players do in jail
jail-switch-label = In jail
jail-switch-query = In jail: what does this switch do?
jail-pay = Pay
jail-stay = Stay
jail-pay-title = Pay to leave jail at once
jail-stay-title = Stay in jail as long as the rules allow
about-jail-switch = What players do in jail changes where they land. So this switch changes the odds and average rents all over the site.
about-jail-pay = they pay to leave at once. Tables call this the short stay.
about-jail-stay = they try for doubles for as long as the rules allow. That is the long stay.
jail-question = Should I stay in jail?

## The footer.

licence-link = Licence and citing
method-link = Method
corrections-link = Corrections
contribute-link = Contribute
copyright = { $text }
