#define BOOST_TEST_MODULE hmmseg
#include <boost/test/unit_test.hpp>
