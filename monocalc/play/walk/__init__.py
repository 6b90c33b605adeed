"""One token, walked roll by roll.

The walk exists to check the chain, so it takes the edition's data and nothing else: where a card
leads, how long jail lasts and when a turn ends are all worked out again here.
"""
