/** The stopwatches, set in a page before its own scripts run. Times are in milliseconds. */

globalThis.probes = (() => {
  const frame = () => new Promise(requestAnimationFrame);
  /** When the page's own thread has finished painting the next frame. */
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

  const drawn = new Promise((done) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(".at-table .game-root [data-thing]")) return;
      watch.disconnect();
      done(painted());
    });
    watch.observe(document, EVERYTHING);
  });

  let tap = {};
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (tap.sent && /^\{"type":"patch"/.test(data)) tap.answered ??= timeStamp;
      });
    }
    send(data) {
      tap.sent = true;
      super.send(data);
    }
  };

  // What Chromium reports as Interaction to Next Paint: to the picture's reaching the screen.
  const SHORTEST = 16;
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      if (!["pointerup", "click"].includes(name) || startTime < tap.armed) continue;
      tap.response = Math.max(tap.response, duration);
    }
  }).observe({ type: "event", durationThreshold: SHORTEST });

  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const cities = () => [...document.querySelectorAll('.game-root [data-thing^="city:"]')];
  let frames = null;

  return {
    /** From the start of the navigation to the table, with the last of its game's pictures. */
    async loaded() {
      const ofTheGame = ({ name }) => name.includes("/games/");
      const files = performance.getEntriesByType("resource").filter(ofTheGame);
      return Math.max(await drawn, ...files.map(({ responseEnd }) => responseEnd));
    },

    /** Where a finger would reach an element, if anywhere. */
    spotOn(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
      return shares
        .flatMap((down) => shares.map((across) => [x + across * width, y + down * height]))
        .find((spot) => element.contains(document.elementFromPoint(...spot)));
    },

    beforeTap() {
      const current = { armed: performance.now(), response: SHORTEST, sent: false };
      tap = current;
      // A tap counts only if the very next frame shows something new.
      const onClick = () => {
        const changes = new MutationObserver((records) => {
          current.shown ||= records.some((record) => record.attributeName !== "data-moving");
        });
        changes.observe(document.body, EVERYTHING);
        painted().then(() => changes.disconnect());
      };
      addEventListener("click", onClick, { capture: true, once: true });
      const documents = new MutationObserver(async () => {
        documents.disconnect();
        current.drawing = painted().then((now) => now - current.answered);
      });
      documents.observe(document.body, { attributeFilter: ["data-seq"] });
    },

    async afterTap() {
      await painted();
      while (document.body.hasAttribute("data-moving")) await frame();
      const answer = (await tap.drawing) || null;
      // The browser reports an interaction some frames after it.
      await new Promise((done) => setTimeout(done, 150)).then(painted);
      return { sent: tap.sent, shown: !!tap.shown, response: tap.response, answer };
    },

    /** The middle of a map's cities, and how far apart they are. */
    map() {
      const spots = cities().map(centreOf);
      if (spots.length === 0) return null;
      const [across, down] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
      const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
      return {
        x: middle(across),
        y: middle(down),
        span: Math.max(...across) - Math.min(...across),
      };
    },

    async beforeDrag() {
      const [city] = cities();
      frames = [];
      for (const own = frames; own === frames; ) own.push([await frame(), String(centreOf(city))]);
    },

    /** The times from one frame in which the map moved to the next. */
    afterDrag() {
      const moves = frames.filter(
        ([, place], index) => index > 0 && place !== frames[index - 1][1],
      );
      frames = null;
      return moves.slice(1).map(([time], index) => time - moves[index][0]);
    },
  };
})();
