/** Features that some supported browser lacks, and why that does no harm: `only` in that file. */
export const ALLOWED = [
  {
    features: ["css.selectors.-webkit-slider-thumb", "css.selectors.-moz-range-thumb"],
    why: "A browser knows one of the two, or else draws its usual thumb.",
  },
  {
    features: ["css.properties.cursor", "api.Element.wheel_event"],
    why: "An iPhone has no pointer and no wheel.",
  },
  {
    features: ["css.properties.text-size-adjust", "css.properties.-webkit-tap-highlight-color"],
    why: "They turn off what only the browsers that have them do.",
  },
  {
    features: [
      "css.properties.text-wrap.balance",
      "css.properties.text-wrap.pretty",
      "css.properties.hyphenate-limit-chars",
    ],
    why: "Lines break less prettily.",
  },
  {
    features: ["css.properties.scrollbar-width", "css.properties.scrollbar-color"],
    why: "The system's own scrollbar shows.",
  },
  {
    features: ["css.properties.font-family"],
    why: "The next font in the list is used.",
  },
  {
    features: ["html.global_attributes.autocapitalize", "html.global_attributes.autocorrect"],
    why: "They are advice to a phone's keyboard.",
  },
  {
    features: ["api.Element.checkVisibility"],
    only: "shell/access/focus.js",
    why: "Called if it exists, after other tests of the same thing.",
  },
  {
    features: ["api.Navigator.share"],
    only: "shell/people/invite.js",
    why: "The button shows only where it exists.",
  },
  {
    features: ["api.Navigator.wakeLock", "api.WakeLock"],
    only: "pages/screen.js",
    why: "Called if it exists. Without it, the shared screen may dim.",
  },
  {
    features: [
      "api.ServiceWorkerRegistration.showNotification.options_renotify_parameter",
      "api.ServiceWorkerRegistration.showNotification.options_data_parameter",
    ],
    only: "shell/service-worker.js",
    why: "A repeated alert is silent. As for `data`, MDN lists it for all under `Notification`.",
  },
];
