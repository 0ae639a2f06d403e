# keeps every number it could still be
def middle(nums):
    return nums[len(nums) // 2]
def rules():
    print("Think of a number between 1 and 100")
    print("After each guess type A if my guess is above your number, B if it is below your number, Y if I got it")
def main():
    nums = list(range(1, 101))
    rules()
    for turn in range(1, 8):
        pick = middle(nums)
        a = ""
        while a not in ["A", "B", "Y"]:
            print(f"Try {turn} of 7: {pick} ({len(nums)} possible)")
            a = input("A/B/Y > ").upper()
        if a == "Y":
            print("Yay I got it in", turn)
            break
        elif a == "A":
            nums = [n for n in nums if n < pick]
        else:
            nums = [n for n in nums if n > pick]
        if nums == []:
            print("Theres no numbers left so you win i guess")
            break
    else:
        print("Out of turns, you win")
main()
