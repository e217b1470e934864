/** A game's rules, on a page of their own. */

import { required } from "../shell/dom.js";
import { offerGuides } from "./begin.js";
import { illustrate } from "./figures.js";

offerGuides();
await illustrate(required(".rules"));
