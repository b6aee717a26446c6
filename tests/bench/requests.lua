-- For wrk: sends the requests of a file in turn, and sums up in one line.
-- The file holds whole HTTP requests, each followed by a form feed.
-- luacheck: globals init request done

local requests, turn = {}, 0

function init(arguments)
    local file = assert(io.open(arguments[1], "rb"))
    for text in file:read("*a"):gmatch("[^\f]+") do
        requests[#requests + 1] = text
    end
    file:close()
end

function request()
    turn = turn % #requests + 1
    return requests[turn]
end

function done(summary, latency)
    local errors = summary.errors
    local failures = errors.connect + errors.read + errors.write + errors.status + errors.timeout
    print(("summary %d %d %d %d"):format(summary.requests, summary.duration, failures,
        latency:percentile(99)))
end
