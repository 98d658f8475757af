for: goono
remove: [move amend]
rules:
  no-looks: {text: Nobody may look., forbid: move look}
