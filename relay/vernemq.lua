-- VerneMQ: admits only clients whose user name is a game's. `vmq.acl` puts the name into a topic as
-- it is, so with `+` for a name its pattern would fit every game.
local function is_a_game(client)
    local name = client.username
    return type(name) == "string" and #name == 32 and string.find(name, "[^0-9a-f]") == nil
end

hooks = { auth_on_register = is_a_game }
