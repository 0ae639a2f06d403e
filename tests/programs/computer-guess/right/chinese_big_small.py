def kaishi():
    input("请在心里想一个1到100的整数，想好了按回车")

def wen(cai, ci):
    da = input("第%d次，我猜是%d，我猜得怎么样？（大了/小了/对了）：" % (ci, cai))
    if da == "大了" or da == "小了" or da == "对了":
        return da
    print("输入有误，请重新输入")
    return wen(cai, ci)

def main():
    kaishi()
    xiao = 1
    da = 100
    for ci in range(1, 8):
        if xiao > da:  # 没有数了
            print("你的回答前后矛盾！")
            return
        cai = (xiao + da) // 2
        huida = wen(cai, ci)
        if huida == "对了":
            print("哈哈，我赢了！一共猜了%d次" % ci)
            return
        if huida == "大了":
            da = cai - 1
        if huida == "小了":
            xiao = cai + 1
    print("7次都没猜中，你赢了！")
main()
