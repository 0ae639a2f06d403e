STAGES = ["", "O", "O-", "O-|", "O-|-", "O-|-<", "X-|-<"]


def show(misses):
    print(STAGES[misses])
