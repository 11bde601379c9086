- id: evening
  name: Evening
  entities:
    light.lossy: "on"
    light.bed_light: { state: "on", brightness: 60, color_mode: hs, hs_color: [30, 80] }
- id: welcome
  name: Welcome
  entities:
    lock.front_door: unlocked
