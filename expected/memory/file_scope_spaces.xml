<case title="File-scope variables are described in their own address spaces">
  <origin>https://github.com/llvm/llvm-project/pull/122715</origin>
  <stop at="visited" thread="3">
    <value of="in_global" is="1241"/>
    <value of="global_pair" is="{1.5, -2.75}"/>
    <value of="in_constant" is="3400"/>
    <value of="constant_pair" is="{56, -78}"/>
    <value of="in_shared" is="4100"/>
    <value of="shared_pair" is="{41.5, 40.75}"/>
    <type of="in_global" is="@global int"/>
    <type of="global_pair" is="@global double [2]"/>
    <type of="in_constant" is="@constant int"/>
    <type of="constant_pair" is="@constant short [2]"/>
    <type of="in_shared" is="@shared int"/>
    <type of="shared_pair" is="@shared float [2]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=8701"/>
</case>
