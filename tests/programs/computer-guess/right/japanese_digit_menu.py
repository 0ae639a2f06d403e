import math
def menu():
    print("2:もっと小さい　0:正解　1:もっと大きい")

def mannaka(a, b):
    return math.ceil((a + b) / 2)

def main():
    print("1から100までの数を思い浮かべてください。")
    shita = 1
    ue = 100
    kaisu = 1
    while kaisu <= 7 and shita <= ue:
        yosou = mannaka(shita, ue)
        print(f"{kaisu}回目（{shita}～{ue}）あなたの数は{yosou}ですか？")
        menu()
        kotae = input("番号：")
        if kotae == "0":
            print("当たりました！私の勝ちです。")
            return
        elif kotae == "1":
            shita = yosou + 1
            kaisu += 1
        elif kotae == "2":
            ue = yosou - 1
            kaisu += 1
        else:
            print("0か1か2を入力してください")
    print("参りました。あなたの勝ちです。")
main()
