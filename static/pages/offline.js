/** The offline page gives way to the one that was asked for, once the server answers again. */

const ASK_EVERY = 3000;
const root = document.documentElement.dataset.root ?? "";

async function comeBack() {
  const answer = await fetch(`${root}/healthz`).catch(() => null);
  if (!answer?.ok) return;
  if (location.pathname === `${root}/offline`) location.replace(`${root}/`);
  else location.reload();
}

addEventListener("online", comeBack);
setInterval(() => document.hidden || comeBack(), ASK_EVERY);
