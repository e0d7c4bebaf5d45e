-- Where things are on the map. samples/art draws res/map.png from this.
local p = cc.p

return {
  road = {
    p(-40, 470), p(200, 470), p(200, 230), p(400, 230), p(400, 470), p(610, 470), p(610, 120), p(850, 120), p(850, 330),
  },
  plots = {
    p(128, 392), p(128, 280), p(300, 302), p(300, 408), p(300, 156), p(505, 396), p(505, 288), p(684, 420), p(534, 170),
    p(686, 300), p(688, 194), p(776, 194),
  },
}
