/** Runs first on every page, and notes its errors where the next page will still find them. */

{
  const note = (text) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${text}\n`;
  };
  // A file that fails to load says so only on its own element.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      note(
        message ? `${message}, ${filename}:${lineno}` : `Not loaded: ${target.src ?? target.href}`,
      ),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason}, ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(`CSP: ${effectiveDirective} blocked ${blockedURI}`),
  );
}
