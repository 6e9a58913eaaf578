// Fault: the array holds 100,000 points, and a road may have 500,000.
#include <bits/stdc++.h>
using namespace std;

int road[100005];

int main() {
    int n, x, points = 0;
    scanf("%d", &n);
    while (scanf("%d", &x) == 1) road[points++] = x;
    int cost[4] = {0, 1, 0, 1};
    for (int i = 0; i < points; i++) {
        cost[road[i]] = 1e9;
        int best = min({cost[1], cost[2], cost[3]});
        for (int lane = 1; lane <= 3; lane++)
            if (lane != road[i]) cost[lane] = min(cost[lane], best + 1);
    }
    printf("%d\n", min({cost[1], cost[2], cost[3]}));
}
