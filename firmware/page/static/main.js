// The page that `serve` sends: one seat, on a socket.

import { Link } from "./link.js";
import { mountSeat } from "./seat.js";

mountSeat(document.body, new Link());
