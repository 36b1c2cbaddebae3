#include "kit/text.hpp"

#include <gtest/gtest.h>

namespace {

TEST(KitText, BracesThatNameNoValueStayAsTheyAre) {
    EXPECT_EQ(kit::text("{x} {1} {0} {/} {} {", "", 7).en, "{x} {1} 7 {/} {} {");
    EXPECT_EQ(kit::text("", "{0}").ru, "{0}");
}

}  // namespace
