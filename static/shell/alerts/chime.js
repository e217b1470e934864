/** Two soft notes, a rising fourth. */

import { sound } from "../sound.js";

export function chime() {
  sound([
    { hertz: 659.26, seconds: 0.7 },
    { hertz: 880, seconds: 0.7, after: 0.14 },
  ]);
}
