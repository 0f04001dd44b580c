wares:
  - {name: lantern, fame: 1}
  - {name: teapot, fame: 2}
  - {name: carpet, fame: 3}
