# guess my number
import random

def welcome():
    print("I'm thinking of a number from 1 to 100. You have 7 guesses.")

def get_guess():
    while True:
        try:
            return int(input("Your guess: "))
        except ValueError:
            print("Numbers only!")

def main():
    welcome()
    number = random.randint(1, 100)
    for turn in range(7):
        guess = get_guess()
        if guess == number:
            print("Correct, you win!")
            return
        print("Too high!" if guess > number else "Too low!")
    print("I win! It was", number)

main()
