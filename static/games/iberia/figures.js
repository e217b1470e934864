/** The pieces that the rules page is drawn with. */

import { sharedPieces } from "../contagion/figures.js";
import { ENTRIES } from "./entries.js";
import { hospital, track, water } from "./works.js";

export const PIECES = { ...sharedPieces(ENTRIES), hospital, track, water };
