class Game:
    def __init__(self):
        self.low = 1
        self.high = 100
        self.rows = []

def table(game):
    print("No.  Guess  Result")
    for i in range(len(game.rows)):
        print(i + 1, "  ", game.rows[i][0], "   ", game.rows[i][1])

def play(game):
    while len(game.rows) < 7 and game.low <= game.high:
        guess = (game.low + game.high) // 2
        print("New guess:", guess)
        table(game)
        r = input("Was the new guess too High, too Low or Right? (h, l, r) ").upper()
        while r != "H" and r != "L" and r != "R":
            r = input("(h, l, r) ").upper()
        game.rows.append([guess, r])
        if r == "R":
            return "Computer"
        if r == "H":
            game.high = guess - 1
        if r == "L":
            game.low = guess + 1
    return "Player"

def main():
    wins = {"Computer": 0, "Player": 0}
    more = "Y"
    while more == "Y":
        print("Think of a number from 1 to 100")
        game = Game()
        winner = play(game)
        table(game)
        wins[winner] += 1
        print("And the winner is... the " + winner + "!")
        print("Player wins:", wins["Player"], " Computer wins:", wins["Computer"])
        more = input("Want another game? (Y/N) ").upper()
main()
