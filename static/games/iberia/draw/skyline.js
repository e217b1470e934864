/** A town of 1848, between its windmills and its harbour, for the endings. */

/** @type {import("../../contagion/types.js").Skyline} */
export const skyline = {
  far: "M0 150V96l50-26 44 20 60-30 70 40 76 8 70-14 36-12V66h6v5h6v-5h6v14h22V60h6v5h6v-5h6v22l52 18 90 8v42z",
  near: "M0 150v-34q30-8 58-4l3-24-17 14-4-5 18-12-14-17 5-4 13 18 17-14 4 5-18 12 14 17-5 4 2 10 26 8v-14l16-10 16 10v6h8V70h3V58l9-16 9 16v12h3v32h8q0-18 14-21v-8h3v8q14 3 14 21h5v18l18-8 18 8v6h108v-10l16-9 16 9v-14l18-10 18 10v18h12v10h18l-6-12h24V62h2v6q16 16 0 40v10h20V54h2v6q20 20 0 48v10h26l-8 12h88v20z",
  windows:
    "M150 66v8m8-8v8m-4 12v8m-42 16v5m12-5v5m58-8v7m9-7v7m9-7v7m164 6v5m12-5v5m21-17v5m14-5v5m-14 7v5m14-5v5",
};
