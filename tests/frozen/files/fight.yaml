ruleset: v20
cast:
  - {name: Gangrel, side: Kindred, strength: 3, dexterity: 3, wits: 3, melee: 2, weapons: [knife]}
  - {name: Hunter, side: Hunters, nature: mortal, dexterity: 2, wits: 2, athletics: 2}
actions:
  - dice: {initiative: {Gangrel: [8], Hunter: [5]}}
  - {Hunter: declare, action: dodge}
  - Gangrel: attack
    target: Hunter
    dice: {attack: 8 7 6 4 2, defence: 9 5 3 2, damage: 10 7 6 5 3}
