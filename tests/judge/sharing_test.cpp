// What lets a judging give way to others, and bounds its report.
#include <future>
#include <latch>

#include "judge/data_allowance.hpp"
#include "judge/lookahead.hpp"
#include "sandbox/floor.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

using sandbox::Floor;

TEST(Lookahead, WorkThatIsStoppedByNarrowingIsDoneAgainWhenAskedFor) {
    std::latch all_started(3);
    std::latch two_stopped(2);
    std::array<std::atomic<int>, 3> starts{};
    Lookahead<int> lookahead(3, 3, [&](std::size_t index, const std::stop_token& stop) {
        if (++starts[index] > 1) return starts[index].load();
        all_started.count_down();
        const std::stop_callback note(stop, [&] { two_stopped.count_down(); });
        two_stopped.wait();
        return 1;
    });
    lookahead.ask_for(0);
    all_started.wait();
    lookahead.resize(0);
    EXPECT_EQ(lookahead.take(0), 1);
    EXPECT_EQ(lookahead.take(1), 2);
    EXPECT_EQ(starts[2], 1);
    EXPECT_EQ(lookahead.take(2), 2);
}

TEST(Floor, WithoutPatienceARepeatWaitsUntilItIsAlone) {
    Floor floor;
    std::future<void> repeat;
    {
        const auto sharing = floor.share({});
        repeat = std::async(std::launch::async, [&floor] { floor.take({}, {}); });
        EXPECT_EQ(repeat.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    }
    repeat.get();
}

TEST(Floor, AnOwnerGivesWayToARepeatForAsLongAsItHasRun) {
    constexpr std::chrono::milliseconds run{50};
    Floor floor;
    const auto alone = floor.take({}, {});
    Floor::Patience patience;
    const Floor::Patience::Scope scope(&patience);
    {
        const auto at_once = floor.share({});
        std::this_thread::sleep_for(run);
    }
    const auto came = Floor::Clock::now();
    floor.share({});
    EXPECT_GE(Floor::Clock::now() - came, run);
}

TEST(DataAllowance, NoKindCrowdsOutAnother) {
    DataAllowance allowance(100);
    const auto keeps = [&allowance](Verdict verdict, Feedback feedback, const std::string& output) {
        TestResult result{{verdict}};
        result.output = output;
        allowance.charge(result, feedback);
        return result.output == output;
    };
    EXPECT_FALSE(keeps(Verdict::ac, Feedback::full, std::string(17, '\1')));
    EXPECT_TRUE(keeps(Verdict::wa, Feedback::first_error, std::string(100, 'x')));
    EXPECT_FALSE(keeps(Verdict::wa, Feedback::first_error, "x"));
    EXPECT_TRUE(keeps(Verdict::wa, Feedback::full, std::string(16, '\1')));
}

}  // namespace
}  // namespace olymp::testing
