"""The routes of groups: a module for each subject."""
