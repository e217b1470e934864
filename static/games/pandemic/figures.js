/** The pieces that the rules page is drawn with. */

import { sharedPieces } from "../contagion/figures.js";
import { ENTRIES } from "./entries.js";
import { station } from "./world.js";

export const PIECES = { ...sharedPieces(ENTRIES), station };
