pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source} unit/fixture.c)
    target_link_libraries(${name} PRIVATE precept_server PkgConfig::cmocka)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

foreach(name bare_loops idle_worker)
    add_executable(${name} bench/${name}.c)
    target_link_libraries(${name} PRIVATE precept_server)
endforeach()
