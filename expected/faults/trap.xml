<case title="A trap is reported on its line, block and thread">
  <fault is="trap" at="trapped" block="2" thread="37">
    <kernel name="give_up" grid="3" block="40"/>
    <value of="complaint" is="{block = 2, code = 78}"/>
  </fault>
</case>
