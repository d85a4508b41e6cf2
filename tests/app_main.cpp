#include "tests/support/environment.h"

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    ::testing::InitGoogleTest(&argc, argv);
    const barylab::testing::Environment environment(argc, argv);
    return RUN_ALL_TESTS();
}
