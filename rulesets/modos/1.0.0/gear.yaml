rules:
  - id: modos.weapon.magic_staff
    kind: weapon
    name: Magic staff
    aliases: [staff]
    origin: assumed
    text: As fast as a light weapon, and strikes as one, for d6.
    size: light
  - {id: modos.helmet.leather_cap, kind: helmet, name: Leather cap, origin: assumed, die: d4, text: "A d4 helmet, to match boiled leather."}
  - {id: modos.helmet.mail_coif, kind: helmet, name: Mail coif, origin: assumed, die: d8, text: "A d8 helmet, to match mail."}
  - {id: modos.helmet.plate_helm, kind: helmet, name: Plate helm, origin: assumed, die: d10, text: "A d10 helmet, to match plate."}
