class Elevator:
    def __init__(self):
        self.floors = list(range(1, 101))
    def stop(self):
        return self.floors[(len(self.floors) - 1) // 2]
    def rule_out(self, floor, button):
        self.floors = [f for f in self.floors if (f > floor if button == "u" else f < floor)]


def chime(floor):
    print(f"Ding! Floor {floor}.")


def press():
    button = input("(U)p, (D)own, or e(X)it if this is your floor: ").lower()
    if button in ("u", "d", "x"):
        return button
    print("That button does nothing.")
    return press()


def main():
    print("Think of a floor from 1 to 100. I'll reach it in 7 stops.")
    car = Elevator()
    for stops in range(1, 8):
        floor = car.stop()
        chime(floor)
        button = press()
        if button == "x":
            print(f"Found it in {stops} stop(s). I win. Mind the doors!")
            return
        car.rule_out(floor, button)
        if not car.floors and stops < 7:
            print("There is no such floor. Your directions contradict each other.")
            return
    print("That was my last stop. You win!")


main()
