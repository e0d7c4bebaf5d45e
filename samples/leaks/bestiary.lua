local bestiary = { met = {}, opened = {} }

function bestiary.meet(boss) table.insert(bestiary.met, boss) end -- LEAK: a module lasts as long as the game
function bestiary.open(chest) bestiary.opened[chest] = true end -- LEAK: a key holds as firmly as a value

return bestiary
