# Runs at install time, when the prefix is known: writes and installs the files that name it.

get_filename_component(PREFIX "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
if(PREFIX STREQUAL "/usr")
    set(ETC /etc)
else()
    set(ETC "${PREFIX}/etc")
endif()
set(SOCKET /run/precept/precept.sock)
set(WEB_ROOT "${PREFIX}/lib/precept/share/web")
set(NGINX_FILES "${PREFIX}/lib/precept/nginx")
set(staging "${BUILD}/system-files")

# CMake would create these under the umask, which may shut out nginx and the service's user.
foreach(folder "${ETC}/precept" "${ETC}/nginx/sites-available" bin lib/precept/nginx
               lib/precept/share lib/systemd/system lib/sysusers.d lib/tmpfiles.d
               share/bash-completion/completions share/doc/precept share/man/man1)
    get_filename_component(folder "${folder}" ABSOLUTE BASE_DIR "${PREFIX}")
    if(NOT EXISTS "$ENV{DESTDIR}${folder}")
        execute_process(COMMAND install -d "$ENV{DESTDIR}${folder}")
    endif()
endforeach()

# Any further arguments go to file(INSTALL).
function(install_text text destination)
    get_filename_component(name "${destination}" NAME)
    get_filename_component(folder "${destination}" DIRECTORY)
    string(CONFIGURE "${text}" text @ONLY)
    file(WRITE "${staging}/${name}" "${text}")
    file(INSTALL "${staging}/${name}" DESTINATION "${folder}" ${ARGN})
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

macro(install_system_file name destination)
    file(READ "${SOURCE}/deploy/system/${name}" text)
    install_text("${text}" "${destination}" ${ARGN})
endmacro()

# What the operator may have edited is never overwritten.
macro(install_settings name destination)
    if(NOT EXISTS "$ENV{DESTDIR}${destination}")
        install_system_file(${name} "${destination}" ${ARGN})
    endif()
endmacro()

install_settings(precept.conf "${ETC}/precept/precept.conf"
                 FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ)
install_settings(nginx-site.conf "${ETC}/nginx/sites-available/precept")
foreach(unit precept.service precept-backup.service precept-backup.timer precept-check.service
             precept-check.timer)
    install_system_file(${unit} "${PREFIX}/lib/systemd/system/${unit}")
endforeach()
install_system_file(daily-backup "${PREFIX}/lib/precept/daily-backup" TYPE PROGRAM)
install_system_file(sysusers.conf "${PREFIX}/lib/sysusers.d/precept.conf")
install_system_file(tmpfiles.conf "${PREFIX}/lib/tmpfiles.d/precept.conf")

# The files that `precept serve` gives its private nginx, but for the one that starts that nginx.
file(GLOB nginx_names RELATIVE "${SOURCE}/nginx" "${SOURCE}/nginx/*.conf")
list(REMOVE_ITEM nginx_names nginx.conf)
foreach(name ${nginx_names})
    file(READ "${SOURCE}/nginx/${name}" text)
    # nginx would look for these in its own folder.
    string(REGEX REPLACE "include ([a-z]+\\.conf)" "include ${NGINX_FILES}/\\1" text "${text}")
    if(name STREQUAL "headers.conf")
        file(READ "${SOURCE}/deploy/system/nginx-headers.conf" more_headers)
        string(APPEND text "\n${more_headers}")
    endif()
    install_text("${text}" "${NGINX_FILES}/${name}")
endforeach()

execute_process(COMMAND "${BUILD}/precept" completion bash OUTPUT_FILE "${staging}/precept"
                RESULT_VARIABLE completion_status)
execute_process(COMMAND gzip -9nc "${BUILD}/precept.1" OUTPUT_FILE "${staging}/precept.1.gz"
                RESULT_VARIABLE manual_status)
if(NOT completion_status EQUAL 0 OR NOT manual_status EQUAL 0)
    message(FATAL_ERROR "Could not write the bash completion and the man page")
endif()
file(INSTALL "${staging}/precept" DESTINATION "${PREFIX}/share/bash-completion/completions")
file(INSTALL "${staging}/precept.1.gz" DESTINATION "${PREFIX}/share/man/man1")

file(REMOVE "${staging}/precept")
file(CREATE_LINK ../lib/precept/precept "${staging}/precept" SYMBOLIC)
file(INSTALL "${staging}/precept" DESTINATION "${PREFIX}/bin")
file(REMOVE_RECURSE "${staging}")
