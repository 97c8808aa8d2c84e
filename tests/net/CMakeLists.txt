snake_test(net SOURCES sockets_test.cpp USES snake::net)
