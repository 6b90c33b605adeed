"""Table, the catalogue of tables, their formats and their citations."""
