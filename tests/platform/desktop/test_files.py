from tutor.platform.desktop.files import DesktopFiles


def test_the_documents_folder_is_made_and_no_file_in_it_is_overwritten(tmp_path):
    offered = [DesktopFiles().offer("a.csv", bytes([number])) for number in range(3)]
    assert offered == [tmp_path / "Documents" / name for name in ("a.csv", "a-2.csv", "a-3.csv")]
    assert offered[0].read_bytes() == b"\0"
