-- Each municipality that has a section, with its name and state.
FROM ${kept}
