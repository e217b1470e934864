"""A meeting: a group's members, dealt to tables that are run together."""
