"""Webhooks, by which a table announces its turns and its ending on Discord or Slack."""
