/** Where a table announces, in words. It is apart from the dialog, which a replay does not load. */

import { _ } from "../i18n.js";

/**
 * @param {string | null} id The service's, or null once the webhook has been removed.
 * @param {boolean} lost
 */
export function describeWebhook(id, lost) {
  if (!id) return _("This table no longer announces its turns.");
  const service = id.charAt(0).toUpperCase() + id.slice(1);
  return lost
    ? _("This table can no longer post on {service}.", { service })
    : _("This table announces its turns on {service}.", { service });
}
