def make_search():
    low, high = 1, 100
    def step(reading=None):
        """Take in a reading and give the next weight, or None."""
        nonlocal low, high
        if reading == "heavy":
            high = (low + high) // 2 - 1
        elif reading == "light":
            low = (low + high) // 2 + 1
        return (low + high) // 2 if low <= high else None
    return step


def load(weight):
    print(f"I put {weight} kg on the scale.")


def read_scale():
    reading = input("Are my weights too heavy, too light, or is it level? (heavy/light/level) ")
    return reading if reading in ("heavy", "light", "level") else read_scale()


def main():
    print("Imagine a parcel that weighs a whole number of kilos from 1 to 100.")
    step = make_search()
    weight = step()
    while weight:
        load(weight)
        reading = read_scale()
        if reading == "level":
            print("Balanced! I worked it out, so I win.")
            return
        weight = step(reading)
    print("You stumped me. The win goes to you.")


main()
