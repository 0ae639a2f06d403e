# fault: binary-search-bound: the candidates come from range(1, 100), so the secret 100 is never found
def intro():
    print("1부터 100까지 숫자 하나를 생각하세요.")
    print("생각한 수가 더 크면 '업', 더 작으면 '다운', 맞으면 '정답'")
def ask(guess, n):
    while True:
        a = input(f"{n}번째: {guess} 맞나요? (업/다운/정답) ")
        if a in ["업", "다운", "정답"]:
            return a
        print("다시 입력하세요")
def main():
    intro()
    nums = list(range(1, 100))
    n = 0
    while n < 7 and nums:
        n += 1
        guess = nums[len(nums) // 2]
        a = ask(guess, n)
        if a == "정답":
            print("맞혔다! 제가 이겼습니다")
            return
        if a == "업":
            nums = [x for x in nums if x > guess]
        else:
            nums = [x for x in nums if x < guess]
    print("당신이 이겼습니다")
main()
