"""Play between two devices, one of which has sent the other a link.

The *host* is the device that made the link. It runs the *table*: a second app, whose saved state
holds only the two players, their rules and their unfinished match. So the *friend* can reach
nothing else of the host's, and a distant match is never in the way of one at home. Each device
shows its seat's screens from that table, and keeps each finished hand in its own scores.

A *key* is the public half of a signing key that a device keeps for each of its people. The script
checks that the other end holds the private half, before it reports a connection.

| Module | Job |
| --- | --- |
| `friends` | what the site and its script call |
| `scenes` | the screens of the device's own app: inviting, joining, and any trouble |
| `end`, `hosting`, `visiting` | what both ends do; the host's end; the friend's end |
| `table` | the second app |
| `wire` | the messages, and the checks on those that arrive |
| `hands` | from a finished hand to a result in this device's scores |
| `kept` | what outlasts a reload |
"""
