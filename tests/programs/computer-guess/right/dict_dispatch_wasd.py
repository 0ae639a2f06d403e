MOVES = {"w": lambda pool, aim: {n for n in pool if n > aim},
         "s": lambda pool, aim: {n for n in pool if n < aim}}


def hud(pool, aim, ammo):
    print(f"\033[92m[{len(pool):3} targets] LOCK {aim} [ammo {ammo}]\033[0m")


def read_key():
    key = None
    while key != "f" and key not in MOVES:
        key = input("W: aim higher | S: aim lower | F: correct, fire! ").lower()
    return key


def main():
    print("Hide your ship in a sector from 1 to 100.")
    pool, ammo = set(range(1, 101)), 7
    while pool and ammo:
        aim = sorted(pool)[len(pool) // 2]
        hud(pool, aim, ammo)
        key = read_key()
        if key == "f":
            print("💥 Direct hit! CPU WINS")
            return
        pool = MOVES[key](pool, aim)  # drop the impossible sectors
        ammo -= 1
    print("🏆 PLAYER 1 WINS")


main()
