"""The ledger keeps every result, and works out the standings from them.

Scores must stay true when boxes merge and when people put mistakes right. Stored totals cannot do
that, because nobody can tell what two totals have in common. So the ledger stores what happened,
and totals are only ever derived.

    facts  →  put in order  →  fold  →  standings

A *box* is anything that keeps a ledger: the tabletop box, a laptop, or a phone's browser.

A *fact* is one thing that happened. It has a random id, so the facts of two boxes never clash, and
a *merge* is the union of their facts. There are two families:

- A *result* is something that was played: a hand, a sprint, a lesson, or the end of a party's
  match. A *balance* stands for all that was played under an early release, which kept only
  totals.
- A *note* says how to read results. It names a person, joins two people, strikes out a result or
  gives it to someone else. Of the notes on one matter, the latest stands. A correction is a note,
  so a merge cannot bring a mistake back.

A *person* is an id. A name is only a label: two ids are one person when a `Same` note says so, and
at no other time. The owner of a phone is a person before they give a name. Until they do, they
are listed under a stand-in, which matches nobody in a merge.

A *stamp* is a fact's place in the order of play, which ratings and graphs depend on. It is given
once, when the fact is made (see `order`). An *entry* is a fact with its id and stamp.

The *fold* reads all the notes, and then adds up the results one by one, in order. It gives the
*standings*: totals, ratings, bests, stars and names. Boxes with the same facts have the same
standings.

To add a kind of fact, define it in `facts`, add it to `Note` or `Result`, and append it to `KINDS`
in firmware/storage/encoding.py.
"""
