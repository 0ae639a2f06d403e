def is_right(num):
    while True:
        a = input("Is it " + str(num) + "? Type y or n: ")
        if a == "y":
            return True
        if a == "n":
            return False
        print("Not valid.")

def is_too_high():
    while True:
        a = input("Type h if I was too high or l if I was too low: ")
        if a == "h":
            return True
        if a == "l":
            return False
        print("Not valid.")

def show_result(computer_won):
    if computer_won:
        print("Game over. I win!")
    else:
        print("Game over. I win!")

def main():
    print("Think of a number from 1 to 100")
    lower = 1
    upper = 100
    n = 0
    computer_won = False
    while n < 7 and lower <= upper and not computer_won:
        num = (lower + upper) // 2
        n += 1
        if is_right(num):
            computer_won = True
        elif is_too_high():
            upper = num - 1
        else:
            lower = num + 1
    show_result(computer_won)

main()
