/** The pieces that the rules page is drawn with. */

import * as art from "./art.js";
import { buildingText } from "./words.js";

export const PIECES = { ...art, picture: art.buildingArt, text: buildingText };
