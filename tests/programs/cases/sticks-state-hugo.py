import random

MOST = 3

def computer_move(sticks):
    extra = sticks % (MOST + 1)
    return extra if extra else 1

def ask(limit):
    while True:
        reply = input("Sticks to take: ").strip()
        if reply.isdigit() and 0 < int(reply) <= limit:
            return int(reply)
        print("INVALID entry")

def main():
    count = random.randint(10, 30)
    human_won = False
    while count > 0:
        print("Sticks left:", count)
        take = ask(min(MOST, count))
        if count < MOST and take == count:
            human_won = True
        count -= take
        if count > 0:
            take = computer_move(count)
            print("I take", take)
            count -= take
    print("You WIN!" if human_won else "I WIN!")

if __name__ == "__main__":
    main()
